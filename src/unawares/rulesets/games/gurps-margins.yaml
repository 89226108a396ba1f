name: gurps-margins
base: gurps
title: "GURPS house rule: surprise by the margin of initiative"
edition: gurps-margins
source: a fan's article of house rules for Dungeon Fantasy
checked: open text
parts:
  order: {part: margins, born_war_leader: per-level, surprise_margin: 3, total_margin: 5, tie: both}
dials: [surprise_margin, total_margin, max_net_bonus, tie]
