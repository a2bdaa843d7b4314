//! Plays the game in a real window, with Xvfb, openbox, xdotool and Mesa's software Vulkan. The
//! tests press keys and read the game's state from the window's title.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::support::{in_project, program, run};

const EXAMPLE: &str = "Level(\n    name: \"Example\", // stays\n    map: [\"RR.##\", \"...#.\", \".#.##\", \"##..#\", \"....G\"],\n)\n";

/// A process that is killed, without warning, when this is dropped.
struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X display for one test, and a temporary folder to work in.
struct VirtualDesktop {
    display: String,
    folder: TempDir,
    _window_manager: KillOnDrop,
    _server: KillOnDrop,
    /// Keeps the other window tests waiting.
    _lock: MutexGuard<'static, ()>,
}

/// Repeats `check` until it passes. It gives up after two minutes, so that a failure cannot hang.
fn wait_for(mut check: impl FnMut() -> Result<(), String>) {
    for _ in 0..2400 {
        if check().is_ok() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    check().unwrap();
}

/// Starts Xvfb, openbox or a session bus.
fn spawn_quietly(command: &mut Command) -> KillOnDrop {
    let child = command.stderr(Stdio::null()).spawn();
    KillOnDrop(child.expect("scripts/test installs this program"))
}

impl VirtualDesktop {
    /// Starts an X server and a window manager. The folder holds [`EXAMPLE`] as `level.ron`.
    fn new() -> Self {
        // Software rendering uses every core.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let lock = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = spawn_quietly(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
                .stdout(Stdio::piped()),
        );
        // Xvfb prints the number of the display that it has chosen.
        let server_output = BufReader::new(server.0.stdout.take().unwrap());
        let display_number = server_output.lines().next().unwrap().unwrap();
        let display = format!(":{display_number}");

        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("level.ron"), EXAMPLE).unwrap();
        let window_manager = spawn_quietly(
            Command::new("openbox").env("DISPLAY", &display).env("HOME", folder.path()),
        );
        let desktop =
            Self { display, folder, _window_manager: window_manager, _server: server, _lock: lock };
        wait_for(|| match desktop.xdotool("get_num_desktops").parse::<u32>() {
            Ok(_) => Ok(()),
            Err(_) => Err("no window manager".into()),
        });
        desktop
    }

    /// Returns the command that runs the game on this display, with its data in this folder.
    fn game_command(&self, arguments: &[&str]) -> Command {
        let mut command = program();
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("LANGUAGE", "en")
            .env("PIVOTBOT_HOME", self.folder.path().join("home"));
        command
    }

    /// Starts the game, and waits until its window has this title.
    fn start_game(&self, arguments: &[&str], title: &str) -> KillOnDrop {
        let game = KillOnDrop(self.game_command(arguments).spawn().unwrap());
        self.expect_title(title);
        game
    }

    /// Runs xdotool on this display, and returns its output.
    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Waits until the active window has this title.
    fn expect_title(&self, title: &str) {
        wait_for(|| {
            let found = self.xdotool("getactivewindow getwindowname");
            if found == title {
                Ok(())
            } else {
                Err(format!("the title is {found:?}, not {title:?}"))
            }
        });
    }

    /// Presses `keys`, and waits for the title "Pivotbot | `title`".
    fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key --delay 5 {keys}"));
        self.expect_title(&format!("Pivotbot | {title}"));
    }

    /// Presses a key as a person does: after the game has gone to sleep, for a tenth of a second.
    fn press_slowly(&self, key: &str, title: &str) {
        self.xdotool(&format!("sleep 1.5 keydown {key} sleep 0.1 keyup {key} sleep 0.5"));
        self.expect_title(&format!("Pivotbot | {title}"));
    }

    /// Waits until the file `name` in the folder contains `expected`.
    fn expect_in_file(&self, name: &str, expected: &str) {
        wait_for(|| {
            let text = fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
            if text.contains(expected) {
                Ok(())
            } else {
                Err(format!("{name} lacks {expected}: {text}"))
            }
        });
    }
}

/// Returns the default key for a move, which is named as `pivotbot solve` prints it.
fn key_for_move(name: &str) -> &'static str {
    match name {
        "up" => "w",
        "left" => "a",
        "right" => "d",
        "down" => "s",
        "up-left" => "q",
        "up-right" => "e",
        "down-left" => "z",
        "down-right" => "c",
        _ => panic!("{name} is not a move"),
    }
}

#[test]
fn following_the_hint_wins_in_par_and_a_killed_game_comes_back() {
    let desktop = VirtualDesktop::new();
    let game = desktop.start_game(&[], "Pivotbot");
    desktop.press("Return bracketright h", "Stand Up | moves 0 | par 7 | 7 to go");
    let file = "levels/1 First steps/2-stand-up.ron";
    let hint = &run(&["solve", file, "--json"], "").objects()[0]["moves"];
    for (step, made) in hint.as_array().unwrap().iter().zip(1..) {
        let solved = if made == 7 { " | solved" } else { "" };
        desktop.press(
            key_for_move(step.as_str().unwrap()),
            &format!("Stand Up | moves {made} | par 7 | {} to go{solved}", 7 - made),
        );
    }
    desktop.expect_in_file("home/in-hand.ron", "present: 7");
    drop(game);

    let _game = desktop.start_game(&[], "Pivotbot");
    desktop.press("Return u", "Stand Up | moves 6 | par 7");
    desktop.xdotool("getactivewindow windowsize --sync 1 1");
    desktop.press("u", "Stand Up | moves 5 | par 7");
}

#[test]
fn at_a_persons_pace_each_press_counts_once_and_a_held_key_repeats() {
    let desktop = VirtualDesktop::new();
    fs::write(desktop.folder.path().join("hall.txt"), "RR......G").unwrap();
    let _game = desktop.start_game(&["play", "hall.txt"], "Pivotbot | hall | moves 0 | par 7");
    for (key, moves) in [("d", 1), ("d", 2), ("d", 3), ("u", 2)] {
        desktop.press_slowly(key, &format!("hall | moves {moves} | par 7"));
    }
    desktop.xdotool("sleep 1.5 keydown d");
    desktop.expect_title("Pivotbot | hall | moves 7 | par 7 | solved");
}

#[test]
fn ctrl_c_in_the_terminal_ends_an_idle_game_with_its_data_saved() {
    let desktop = VirtualDesktop::new();
    let mut game =
        desktop.start_game(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 7");
    desktop.press("d c", "Example | moves 2 | par 7");
    desktop.xdotool("sleep 2");
    Command::new("sh").args(["-c", &format!("kill -INT {}", game.0.id())]).status().unwrap();
    wait_for(|| match game.0.try_wait().unwrap() {
        Some(_) => Ok(()),
        None => Err("it is still running".into()),
    });
    assert_eq!(game.0.wait().unwrap().code(), Some(130));
    desktop.expect_in_file("home/in-hand.ron", "present: 2");
}

#[test]
fn the_window_fits_a_dense_screen_and_f11_follows_what_the_system_did() {
    let desktop = VirtualDesktop::new();
    let _game =
        KillOnDrop(desktop.game_command(&[]).env("WINIT_X11_SCALE_FACTOR", "2").spawn().unwrap());
    desktop.expect_title("Pivotbot");
    let expect_size = |size: &str| {
        wait_for(|| {
            let geometry = desktop.xdotool("getactivewindow getwindowgeometry");
            if geometry.ends_with(size) { Ok(()) } else { Err(geometry) }
        });
    };
    expect_size("1316x740");
    for _ in 0..2 {
        desktop.xdotool("key F11");
        expect_size("1400x900");
        let leave = ["-r", ":ACTIVE:", "-b", "remove,fullscreen"];
        Command::new("wmctrl").args(leave).env("DISPLAY", &desktop.display).status().unwrap();
        expect_size("1316x740");
    }
}

#[test]
fn an_idle_window_watches_its_file() {
    let desktop = VirtualDesktop::new();
    let _game = desktop.start_game(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 7");
    desktop.press("d c s", "Example | moves 3 | par 7");
    let file = desktop.folder.path().join("level.ron");
    let draft = desktop.folder.path().join("level.ron~");
    fs::write(&file, EXAMPLE.replace("RR", "R?")).unwrap();
    desktop.expect_title("Pivotbot | Example | moves 3 | par 7 | error");
    fs::write(&draft, EXAMPLE.replace(".#.##", ".####")).unwrap();
    fs::rename(draft, file).unwrap();
    desktop.expect_title("Pivotbot | Example | moves 2 | no way through");
}

#[test]
fn play_waits_for_a_file_that_does_not_exist_yet() {
    let desktop = VirtualDesktop::new();
    let _game = desktop.start_game(&["play", "new.ron"], "Pivotbot");
    fs::write(desktop.folder.path().join("new.ron"), EXAMPLE).unwrap();
    desktop.expect_title("Pivotbot | Example | moves 0 | par 7");
}

#[test]
fn paint_play_save_and_reopen() {
    let desktop = VirtualDesktop::new();
    let game = desktop.start_game(&["edit", "level.ron"], "Pivotbot | Example | editing | par 7");
    // Paint a wall on the middle cell, which the only solution passes through.
    desktop.xdotool("getactivewindow mousemove --window %1 545 358 click 1");
    desktop.expect_title("Pivotbot | Example | editing | no way through");
    desktop.press("ctrl+z 4 space", "Example | editing | par 3");
    desktop.press("F2 d c s", "Example | moves 3 | par 3 | solved");
    desktop.press("F2 ctrl+s", "Example | editing | par 3");
    desktop.expect_in_file("level.ron", &EXAMPLE.replace(".#.##", ".#G##"));
    // Copy the share code, start a new level, and paste the code.
    desktop.press("ctrl+shift+c ctrl+n", "Untitled | editing | par 11");
    desktop.press("ctrl+v", "Example | editing | par 3");
    drop(game);
    desktop.start_game(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 3");
}

#[test]
fn with_no_gpu_it_points_to_the_commands_that_work() {
    // Linux has no Metal, so no adapter is found.
    let desktop = VirtualDesktop::new();
    let output = desktop.game_command(&[]).env("WGPU_BACKEND", "metal").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains("no GPU"), "{message}");
    assert!(!message.contains("panicked"), "{message}");
}

#[test]
fn a_screen_reader_finds_the_menu_presses_play_and_hears_a_move_over_at_spi() {
    let desktop = VirtualDesktop::new();
    // The services that this bus starts end with it.
    let mut bus = spawn_quietly(
        Command::new("dbus-daemon")
            .args(["--session", "--nofork", "--print-address"])
            .env("DISPLAY", &desktop.display)
            .env("XDG_RUNTIME_DIR", desktop.folder.path())
            .env("GSETTINGS_BACKEND", "memory")
            .stdout(Stdio::piped()),
    );
    let address = BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut game = desktop.game_command(&[]);
    let _game = KillOnDrop(game.env("DBUS_SESSION_BUS_ADDRESS", &address).spawn().unwrap());
    desktop.expect_title("Pivotbot");

    // Debian's packages are for Debian's own Python.
    let reader = Command::new("/usr/bin/python3")
        .arg(in_project("tests/suite/screen_reader.py"))
        .env("DISPLAY", &desktop.display)
        .env("DBUS_SESSION_BUS_ADDRESS", &address)
        .output()
        .unwrap();
    assert!(reader.status.success(), "{reader:?}");
    let heard = String::from_utf8(reader.stdout).unwrap();
    for expected in [
        "Play: Wake Up, 1 action\n",
        "focus: Levels\n",
        "Wake Up. The board is ",
        "Slide right. Robot in row 1, columns 2 and 3.",
    ] {
        assert!(heard.contains(expected), "{heard}");
    }
    desktop.expect_title("Pivotbot | Wake Up | moves 1 | par 8");
}
