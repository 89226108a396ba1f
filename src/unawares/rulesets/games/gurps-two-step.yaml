name: gurps-two-step
base: gurps
title: "GURPS house rule: initiative, then the leader's IQ roll"
edition: gurps-two-step
source: a fan's article of house rules for Dungeon Fantasy
checked: open text
parts:
  order: {part: two step, born_war_leader: per-level}
dials: []
