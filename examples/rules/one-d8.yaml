# The party's d8 gives both its surprise, on 1 to 3, and the distance in inches.
base: bx
parts:
  surprise: {base_chance: 3 in 8}
  distance:
    part: by case
    cases:
      - {inches: surprise die}
      - {inches: 1d8}  # where neither side rolls for surprise
