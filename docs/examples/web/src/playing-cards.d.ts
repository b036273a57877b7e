// The package names a types file that it does not ship.
declare module '@letele/playing-cards';
