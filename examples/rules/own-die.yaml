# Each figure rolls its own surprise die, and loses its own number of segments.
base: add1e
parts:
  surprise: {individual: true}
