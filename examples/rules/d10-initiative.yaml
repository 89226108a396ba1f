# Initiative is on a d10, and ties go to the party.
base: bx
parts:
  order: {die: 1d10, ties: party}
