from greenroom_cli.main import main

main()
