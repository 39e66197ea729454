packages:
  - packages/*
  - examples/*
  - bench

# A checkout that npm installed first, as `npm install git+URL` does, is taken over without a prompt.
confirmModulesPurge: false
