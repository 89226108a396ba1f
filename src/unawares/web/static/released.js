// What the first release kept in the browser (format 1), as today's state.

import { blank, clone, figuresOf, freeName, isEncounter, lay, partyRecord, takeCreatures, useRules, without } from "./state.js";

export const isOldLibrary = (data) => data.format === 1 && Array.isArray(data.houseRules);
export const isOldTable = (data) => data.format === 1 && isEncounter(data.encounter);

const NAME = "My party";

export function libraryFrom({ party, houseRules }) {
  const state = blank();
  for (const rule of houseRules) state.houseRules.push(without({ ...rule, name: freeName(rule.name ?? "House rule", state.houseRules) }));
  if (party) {
    state.party = { ...without({ name: party.name, notes: party.notes }), ...figuresOf(party) };
    useRules(state, party.rules, party.options);
    takeCreatures(state, party.creatures);
    state.parties = [partyRecord(state, NAME)];
  }
  return { parties: state.parties, houseRules: state.houseRules };
}

// The encounters that Back led to become steps of the history. The one on the table is last.
export function statesFrom(table, library) {
  return [...(table.earlier ?? []), table].filter(({ encounter }) => isEncounter(encounter)).flatMap(({ encounter, play, mine }) => {
    const laid = (shown) => {
      const state = { ...blank(), ...clone(library), compared: table.compared ?? {} };
      lay(state, shown);
      return { ...state, savedAs: mine && library.parties.length ? NAME : null };
    };
    const state = laid({ encounter });
    if (!isEncounter(play?.encounter)) return [state];
    const rolled = laid(play);
    return [{ ...state, play: rolled.play, rolledOn: rolled.rolledOn }];
  });
}
