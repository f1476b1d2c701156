combat:
  - épée, lame | sword, blade
