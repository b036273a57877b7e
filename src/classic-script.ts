// The entry point of the build for a plain `<script>` tag. That build puts all the package's exports on one global
// object.
export * from './bots.js';
export * from './index.js';
export * from './solver.js';
