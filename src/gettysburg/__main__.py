from gettysburg.cli.main import app

# Worker processes import this module again.
if __name__ == "__main__":
    app(prog_name="gettysburg")
