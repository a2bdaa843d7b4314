//! Journeys in a real window: Xvfb, openbox, xdotool and Mesa's software Vulkan.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::support::{program, run};

const EXAMPLE: &str = "Level(\n    name: \"Example\", // stays\n    map: [\"RR.##\", \"...#.\", \".#.##\", \"##..#\", \"....G\"],\n)\n";

/// A process that is killed, without warning, when this is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A display of its own, and a folder to work in.
struct Desk {
    display: String,
    folder: TempDir,
    _processes: [Process; 2],
    _turn: MutexGuard<'static, ()>,
}

/// Waits for `check`, never for the clock. The limit only keeps a failure from hanging.
fn wait_for(mut check: impl FnMut() -> Result<(), String>) {
    for _ in 0..2400 {
        if check().is_ok() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    check().unwrap();
}

impl Desk {
    fn new() -> Self {
        // Software rendering takes all the cores that there are.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let start = |command: &mut Command| {
            Process(
                command
                    .stderr(Stdio::null())
                    .spawn()
                    .expect("scripts/test installs Xvfb and openbox"),
            )
        };
        let mut server = start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"])
                .stdout(Stdio::piped()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, folder) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let manager =
            start(Command::new("openbox").env("DISPLAY", &display).env("HOME", folder.path()));
        fs::write(folder.path().join("level.ron"), EXAMPLE).unwrap();
        let desk = Self { display, folder, _processes: [manager, server], _turn: turn };
        wait_for(|| {
            desk.xdotool("get_num_desktops")
                .parse::<u32>()
                .map(drop)
                .map_err(|_| "no window manager".into())
        });
        desk
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = program();
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("PIVOTBOT_HOME", self.folder.path().join("home"));
        command
    }

    fn open(&self, arguments: &[&str], title: &str) -> Process {
        let game = Process(self.command(arguments).spawn().unwrap());
        self.expect(title);
        game
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    fn expect(&self, title: &str) {
        wait_for(|| {
            let found = self.xdotool("getactivewindow getwindowname");
            if found == title {
                Ok(())
            } else {
                Err(format!("the title is {found:?}, not {title:?}"))
            }
        });
    }

    fn press(&self, keys: &str, title: &str) {
        self.xdotool(&format!("key --delay 5 {keys}"));
        self.expect(&format!("Pivotbot | {title}"));
    }

    /// Presses a key as a person does: after the game has gone to sleep, for a tenth of a second.
    fn ponder(&self, key: &str, title: &str) {
        self.xdotool(&format!("sleep 1.5 keydown {key} sleep 0.1 keyup {key} sleep 0.5"));
        self.expect(&format!("Pivotbot | {title}"));
    }

    fn expect_in_file(&self, name: &str, words: &str) {
        wait_for(|| {
            let text = fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
            if text.contains(words) { Ok(()) } else { Err(format!("{name} lacks {words}: {text}")) }
        });
    }
}

#[test]
fn following_the_hint_wins_in_par_and_a_killed_game_comes_back() {
    let desk = Desk::new();
    let game = desk.open(&[], "Pivotbot");
    desk.press(
        "Return bracketright bracketright bracketright h",
        "The Interview | moves 0 | par 7 | 7 to go",
    );
    let hint = &run(&["solve", "-", "--json"], EXAMPLE).objects()[0]["moves"];
    for (step, made) in hint.as_array().unwrap().iter().zip(1..) {
        let names =
            ["up", "left", "right", "down", "up-left", "up-right", "down-left", "down-right"];
        let key = ["w", "a", "d", "s", "q", "e", "z", "c"]
            [names.iter().position(|name| step == name).unwrap()];
        let solved = if made == 7 { " | solved" } else { "" };
        desk.press(
            key,
            &format!("The Interview | moves {made} | par 7 | {} to go{solved}", 7 - made),
        );
    }
    desk.expect_in_file("home/in-hand.ron", "present: 7");
    drop(game);

    let _game = desk.open(&[], "Pivotbot");
    desk.press("Return u", "The Interview | moves 6 | par 7");
    desk.xdotool("getactivewindow windowsize --sync 1 1");
    desk.press("u", "The Interview | moves 5 | par 7");
}

#[test]
fn at_a_persons_pace_each_press_counts_once_and_a_held_key_repeats() {
    let desk = Desk::new();
    fs::write(desk.folder.path().join("hall.txt"), "RR......G").unwrap();
    let _game = desk.open(&["play", "hall.txt"], "Pivotbot | hall | moves 0 | par 7");
    for (key, moves) in [("d", 1), ("d", 2), ("d", 3), ("u", 2)] {
        desk.ponder(key, &format!("hall | moves {moves} | par 7"));
    }
    desk.xdotool("sleep 1.5 keydown d");
    desk.expect("Pivotbot | hall | moves 7 | par 7 | solved");
}

#[test]
fn ctrl_c_in_the_terminal_ends_an_idle_game_with_its_data_saved() {
    let desk = Desk::new();
    let mut game = desk.open(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 7");
    desk.press("d c", "Example | moves 2 | par 7");
    desk.xdotool("sleep 2");
    Command::new("sh").args(["-c", &format!("kill -INT {}", game.0.id())]).status().unwrap();
    wait_for(|| game.0.try_wait().unwrap().map(drop).ok_or("it is still running".into()));
    assert_eq!(game.0.wait().unwrap().code(), Some(130));
    desk.expect_in_file("home/in-hand.ron", "present: 2");
}

#[test]
fn the_window_fits_a_dense_screen_and_f11_follows_what_the_system_did() {
    let desk = Desk::new();
    let _game = Process(desk.command(&[]).env("WINIT_X11_SCALE_FACTOR", "2").spawn().unwrap());
    desk.expect("Pivotbot");
    let expect_size = |size: &str| {
        wait_for(|| {
            let geometry = desk.xdotool("getactivewindow getwindowgeometry");
            if geometry.ends_with(size) { Ok(()) } else { Err(geometry) }
        });
    };
    expect_size("1316x740");
    for _ in 0..2 {
        desk.xdotool("key F11");
        expect_size("1400x900");
        let leave = ["-r", ":ACTIVE:", "-b", "remove,fullscreen"];
        Command::new("wmctrl").args(leave).env("DISPLAY", &desk.display).status().unwrap();
        expect_size("1316x740");
    }
}

#[test]
fn an_idle_window_follows_its_file() {
    let desk = Desk::new();
    let _game = desk.open(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 7");
    desk.press("d c s", "Example | moves 3 | par 7");
    let [file, draft] = ["level.ron", "level.ron~"].map(|name| desk.folder.path().join(name));
    fs::write(&file, EXAMPLE.replace("RR", "R?")).unwrap();
    desk.expect("Pivotbot | Example | moves 3 | par 7 | error");
    fs::write(&draft, EXAMPLE.replace(".#.##", ".####")).unwrap();
    fs::rename(draft, file).unwrap();
    desk.expect("Pivotbot | Example | moves 2 | no way through");
}

#[test]
fn paint_play_save_and_reopen() {
    let desk = Desk::new();
    let game = desk.open(&["edit", "level.ron"], "Pivotbot | Example | editing | par 7");
    // The middle cell, which the only way leads through.
    desk.xdotool("getactivewindow mousemove --window %1 485 380 click 1");
    desk.expect("Pivotbot | Example | editing | no way through");
    desk.press("ctrl+z 4 space", "Example | editing | par 3");
    desk.press("F2 d c s", "Example | moves 3 | par 3 | solved");
    desk.press("F2 ctrl+s", "Example | editing | par 3");
    desk.expect_in_file("level.ron", &EXAMPLE.replace(".#.##", ".#G##"));
    // Out through the clipboard and in again.
    desk.press("ctrl+shift+c ctrl+n", "Untitled | editing | par 11");
    desk.press("ctrl+v", "Example | editing | par 3");
    drop(game);
    desk.open(&["play", "level.ron"], "Pivotbot | Example | moves 0 | par 3");
}

#[test]
fn with_no_gpu_it_points_to_the_commands_that_work() {
    // Linux has no Metal, so no adapter is found.
    let desk = Desk::new();
    let output = desk.command(&[]).env("WGPU_BACKEND", "metal").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2)
            && message.contains("no GPU")
            && !message.contains("panicked"),
        "{message}"
    );
}
