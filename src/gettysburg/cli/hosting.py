"""`play`, `serve` and `backup`. The server is imported late, so that other commands start quickly."""

import errno
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import platformdirs
import typer

from gettysburg.cli.revision import tell_if_older
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.server import database
from gettysburg.server.devices import push_services
from gettysburg.text.languages import LANGUAGES

app = typer.Typer()

PORT = 1863
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
DATA_DIR = platformdirs.user_data_path("gettysburg", appauthor=False)

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")]
DataDir = Annotated[Path, typer.Option(help="Where the games are kept.")]
Scenarios = Annotated[
    list[Path] | None, typer.Option("--scenario", help="A scenario file to offer beside the shipped ones. Repeatable.")
]


@app.command()
def play(
    port: Port = PORT,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    data_dir: DataDir = DATA_DIR,
    scenarios: Scenarios = None,
) -> None:
    """Play on this machine: against the computer, or with a friend at one screen."""
    _run("play", LOOPBACK, port, data_dir, scenarios or [], browser)


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; :: is every one, of IPv6 and IPv4.")
    ] = EVERY_ADDRESS,
    port: Port = PORT,
    data_dir: DataDir = DATA_DIR,
    scenarios: Scenarios = None,
    push: Annotated[bool, typer.Option(help="Tell players who ask for it, by Web Push, that it is their turn.")] = True,
    services: Annotated[
        list[str] | None,
        typer.Option(
            "--push-service",
            help='An origin that pushes may go to, in place of the browsers\' own, which are "known". Repeatable.',
        ),
    ] = None,
    front_page: Annotated[
        str | None, typer.Option(help="The id of a club to show to anyone, on the home page. `clubs` lists them.")
    ] = None,
) -> None:
    """Host games that others join by link."""
    try:
        allowed = push_services.parsed(services or ["known"]) if push else ()
    except ValueError as error:
        fail(f"--push-service: {error}.")
    _run("serve", host, port, data_dir, scenarios or [], browser=False, push_to=allowed, front_page=front_page)


@app.command()
def backup(
    destination: Annotated[Path, typer.Argument(help="A new directory for the copy.")], data_dir: DataDir = DATA_DIR
) -> None:
    """Copy all games safely, even while a server is running. To restore, give the copy as --data-dir."""
    try:
        count = database.back_up(data_dir, destination)
    except database.DataError as error:
        fail(str(error))
    noun = {"one": "game", "other": "games"}[LANGUAGES["en"].plural(count)]
    typer.echo(f"Copied {count} {noun} to {destination}.")


def _run(
    mode: Literal["play", "serve"],
    host: str,
    port: int,
    data_dir: Path,
    files: list[Path],
    browser: bool,
    push_to: tuple[str, ...] = (),
    front_page: str | None = None,
) -> None:
    from gettysburg.server import running
    from gettysburg.server.app import create_app
    from gettysburg.server.settings import Settings

    scenarios = tuple(map(_scenario, files))
    listener = _listen(host, port)
    try:
        application = create_app(
            Settings(
                mode, data_dir, scenarios, push_services=push_to, front_page=front_page and front_page.strip().lower()
            )
        )
    except database.DataError as error:
        fail(f"{error} Choose another place with --data-dir.")
    everywhere = listener.getsockname()[0] in (EVERY_ADDRESS, "::")
    url = _url(socket.gethostname() if everywhere else host, listener)
    typer.echo(f"Gettysburg is at {url}")
    if everywhere:
        typer.echo("Links that you make carry the address that you opened, so open one that your friend can reach.")
    typer.echo(f"Games are kept in {data_dir}. Press Ctrl+C to stop.")
    if browser:
        # A text browser would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    running.run(application, listener)


def _scenario(path: Path) -> Scenario:
    try:
        return tell_if_older(loading.load(path))
    except loading.ScenarioError as error:
        fail(f"Cannot offer {path}:\n{error}")


def _listen(host: str, port: int) -> socket.socket:
    from gettysburg.server import running

    try:
        return running.listen(host, port)
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"Port {port} is taken, perhaps by a gettysburg that is still running. Choose another with --port.")
        fail(f"Cannot listen on {host}, port {port}: {error}.")


def _url(host: str, listener: socket.socket) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}:{listener.getsockname()[1]}/"


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
