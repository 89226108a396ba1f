name: add2e
title: AD&D 2nd edition
group: AD&D
game: add2e
edition: add2e
unit: round
seconds: 60
source: the Player's Handbook, p. 111, and the Dungeon Master Guide, p. 102
checked: article
parts:
  chances:
    part: by kind
    cases:
      - {is: [elf, halfling], surprises: "-4", unless: metal armour, less_at_door: true}
      - {is: greenhag, has: invisible, surprises: 19 in 20}
    rulings:
      - A creature with no chances of its own in this edition keeps those of 1st edition.
  surprise:
    part: modified roll
    base_chance: 3 in 10
    dark_sight: false
    dex_reaction: {1: -6, 2: -4, 3: -3, 4: -2, 5: -1, 16: 1, 17-18: 2, 19-20: 3, 21-23: 4, 24-25: 5}
  lost: {part: units, units: 1, allows: "melee, missiles, magic items or a backstab, but no spells"}
  distance:
    part: by case
    cases:
      - {surprised: both, feet: 3d6}
      - {surprised: one, feet: 4d6}
      - {condition: heavy fog, feet: 6d6}
      - {place: dungeon, sight: 60}
      - {terrain: forest, feet: 1d10, times: 10}
      - {terrain: light forest, feet: 2d6, times: 10}
      - {terrain: [scrub, marsh], feet: 2d12, times: 10}
      - {feet: 5d10, times: 10}
    source: the Dungeon Master Guide, on encounter distance
    checked: transcription
    rulings: [That sight in a dungeon reaches 60 ft is ours.]
  order: {part: initiative, die: 1d10, wins: low, source: the Player's Handbook, checked: transcription}
  attack:
    part: d20
    armour_sum: 20
    naturals: true
    attack_modifier: 1
    dex_defence: {15: 1, 16: 2, 17: 3, 18-20: 4, 21-23: 5, 24-25: 6}
    source: the Player's Handbook
    checked: transcription
  classes:
    part: by level
    cases:
      - is: [fighter, paladin, ranger]
        thac0: {1: 20, 2: 19, 3: 18, 4: 17, 5: 16, 6: 15, 7: 14, 8: 13, 9: 12, 10: 11, 11: 10, 12: 9, 13: 8, 14: 7, 15: 6, 16: 5, 17: 4, 18: 3, 19: 2, 20: 1}
        attacks: {1: 1, 7: 3/2, 13: 2}
    source: the Player's Handbook
    checked: transcription
dials: [base_chance, individual, surprise_modifiers, dex_reaction, dex_defence]
