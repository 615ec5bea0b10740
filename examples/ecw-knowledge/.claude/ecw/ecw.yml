project:
  language: java
component_types:
  - name: Manager
    search_path: src/main/java/
knowledge_maintenance:
  stale_days: 60
