format: 1
motions:
- motion: Buses should be free
  con:
  - claim: It drains the budget
    premises:
    - text: Fares cover the cost
      ask: Do they?
- motion: ''
  unsided:
  - claim: It worked there
    premises:
    - text: Zoë’s town is typical
      ask: Is it?
