packages:
  - packages/*
  - tools
  - e2e
allowBuilds:
  deno: false
  msgpackr-extract: false
  nx: false
minimumReleaseAgeExclude:
  - "@types/node@26.6.13"
overrides:
  "nx>typescript:peer": "^7"
skills:
  dirs: []
