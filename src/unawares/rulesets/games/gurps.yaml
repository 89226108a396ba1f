name: gurps
title: GURPS 4th edition Basic Set
group: GURPS
game: gurps
edition: gurps
unit: turn
seconds: 1
source: the Basic Set, p. 393
checked: article
parts:
  surprise: {part: readiness, spot: false}
  lost:
    part: stun
    freeze_die: 1d6
    recovery_modifiers: {combat_reflexes: 6, each_turn: 1}
  order:
    part: leaders
    die: 1d6
    born_war_leader: "off"
    initiative_modifiers: {leader_reflexes: 2, any_reflexes: 1, higher_iq: 1, tactics: 1,
                           no_leader: -2}
dials: [recovery_modifiers, born_war_leader, spot, die, freeze_die, initiative_modifiers]
