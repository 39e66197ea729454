packages:
  - packages/*
  - examples/*
  - bench
