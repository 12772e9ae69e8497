from wordle_tui.main import main

if __name__ == "__main__":
    main()
