"""The table as tools for a chat assistant, which narrates while the engine rolls."""
