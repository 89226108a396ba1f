name: bx
title: Basic/Expert D&D and Old-School Essentials
group: Basic D&D
game: bx
edition: bx
unit: round
seconds: 10
source: the Old-School Essentials SRD, on encounters, combat and classes
checked: open text
parts:
  surprise: {part: side die, base_chance: 2 in 6}
  lost: {part: units, units: 1}
  distance:
    part: by case
    cases:
      - {place: dungeon, inches: 2d6}
      - {surprised: either, inches: 1d4}
      - {inches: 4d6}
  order:
    part: initiative
    die: 1d6
  attack: {part: d20, armour_sum: 19}
dials: [base_chance]
