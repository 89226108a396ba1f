# A Perception check replaces the die: each figure must roll its Wisdom or less on a d20.
base: bx
parts:
  surprise: {part: perception check, check_dice: 1d20, score: wis, each_sixth: 3}
