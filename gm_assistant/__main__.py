from gm_assistant.cli import main

main()
