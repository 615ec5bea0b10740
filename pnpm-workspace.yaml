packages:
  - packages/*
  - presets/*
