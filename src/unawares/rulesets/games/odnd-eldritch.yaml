name: odnd-eldritch
base: odnd-blackmoor
title: OD&D with all of Greyhawk, Blackmoor and Eldritch Wizardry
edition: odnd-eldritch
unit: segment
source: Eldritch Wizardry, on initiative
checked: article
parts:
  surprise: {hard_to_surprise: as-printed}
  lost:
    units: surprise number
    cap: 2
    rulings: [The book calls a 2 complete surprise. We count any higher number as that too.]
dials: [hard_to_surprise]
