# Surprise lasts 1d6 segments, whatever the surprise die showed. Dexterity still counts.
base: add1e
parts:
  lost: {units: 1d6}
