import { configureStore, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { Simulation, type SimulationAction } from 'simcraps';

export const play = createAction<SimulationAction>('craps/play');

/** Redux sends every action to every reducer, and the engine throws for those that it does not know. */
function crapsReducer(start: Simulation) {
  return (simulation = start, action: UnknownAction) =>
    play.match(action) ? Simulation.reduce(simulation, action.payload) : simulation;
}

/** The default checks for mutation and serialisability stay on: a simulation is plain JSON. */
export function createStore(start: Simulation) {
  return configureStore({ reducer: { craps: crapsReducer(start) } });
}
