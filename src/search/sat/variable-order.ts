/**
 * How fast old conflicts lose their weight. A variable's **activity** is a score that rises when the variable takes
 * part in a conflict. After each conflict, every activity is in effect multiplied by this factor (VSIDS decay).
 */
const DECAY = 0.85;
/**
 * A limit that prevents overflow. The amount that a conflict adds to a variable's activity (`increment`) keeps growing.
 * When it reaches this value, it and all the activities are divided by this value.
 */
const MAX_ACTIVITY = 1e100;
const ABSENT = -1;

/** The VSIDS decision heuristic: a max-heap of variables, ordered by how often they took part in recent conflicts. */
export class VariableOrder {
  size = 0;
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;
  private increment = 1;

  constructor(variables: number) {
    this.activity = new Float64Array(variables);
    this.heap = new Int32Array(variables);
    this.places = new Int32Array(variables).fill(ABSENT);
  }

  insert(variable: number): void {
    if (this.places[variable] === ABSENT) this.siftUp(variable, this.size++);
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.places[variable] !== ABSENT) this.siftUp(variable, this.places[variable]);
  }

  decay(): void {
    this.increment /= DECAY;
    if (this.increment < MAX_ACTIVITY) return;
    for (let variable = 0; variable < this.activity.length; variable++)
      this.activity[variable] /= MAX_ACTIVITY;
    this.increment /= MAX_ACTIVITY;
  }

  takeFirst(): number {
    const { heap, activity } = this;
    const first = heap[0];
    const last = heap[--this.size];
    let place = 0;
    for (let child = 1; child < this.size; child = 2 * place + 1) {
      if (child + 1 < this.size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(last, place);
    this.places[first] = ABSENT;
    return first;
  }

  private siftUp(variable: number, from: number): void {
    const { heap, activity } = this;
    let place = from;
    while (place > 0) {
      const parent = ((place - 1) / 2) | 0;
      if (activity[heap[parent]] >= activity[variable]) break;
      this.put(heap[parent], place);
      place = parent;
    }
    this.put(variable, place);
  }

  private put(variable: number, place: number): void {
    this.heap[place] = variable;
    this.places[variable] = place;
  }
}
