name: dnd5e-2024
base: dnd5e-2014
title: D&D 5th edition of 2024
edition: dnd5e-2024
source: SRD 5.2, on combat, hiding and travel
checked: open text
parts:
  surprise: {least_stealth: 15}
  lost:
    units: 0
    rulings: ["A sleeper still takes time to wake, and only then are there free attacks."]
  distance:
    cases:
      - {place: dungeon, feet: 2d6, times: 10}
      - {terrain: scrub, feet: 2d10, times: 10}
      - {terrain: [marsh, light forest, forest], feet: 2d8, times: 10}
      - {feet: 6d6, times: 10}
    rulings: ["Scrub is the book's hills, and open ground its grassland."]
  order: {surprise_edge: true}
dials: []
