export { default as SeatCanvas } from './SeatCanvas.vue';
export { default as SeatList } from './SeatList.vue';
export type * from './props';
