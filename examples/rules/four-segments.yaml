# Surprise is always four segments. Naming the part starts it afresh, with no Dexterity table.
base: add1e
parts:
  lost: {part: units, units: 4}
