# Dexterity changes the chance. Each figure reads the side's one die against its own range.
base: bx
parts:
  surprise: figure's range
  chances:
    part: by kind
    cases:
      - {dex: 1-8, surprised: 3 in 6}
      - {dex: 13-30, surprised: 1 in 6}
