//! Tests for loading folders of levels as people really have them, and for writing a pack as a folder.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Outcome, in_project, run, write_files};

/// A temporary folder with these files, each given as its path and its text.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), files);
    folder
}

fn check(path: impl AsRef<Path>) -> Outcome {
    run(&["check", "--json", path.as_ref().to_str().unwrap()], "")
}

fn to_ron(path: impl AsRef<Path>) -> Outcome {
    run(&["convert", path.as_ref().to_str().unwrap(), "--to", "ron"], "")
}

/// The value of `field` in each line of JSON output, as an array.
fn column(outcome: &Outcome, field: &str) -> Value {
    outcome.objects().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_pack_inside_an_extra_folder_keeps_its_title_and_chapters() {
    let path = "tests/cases/packs/extracted-twice";
    let outcome = check(path);
    assert_eq!(column(&outcome, "chapter"), json!(["Quay", "Quay"]));
    assert_eq!(column(&outcome, "par"), json!([2, 3]));
    assert_eq!(column(&outcome, "name"), json!(["1-first", "2-second"]));
    let file = to_ron(path).out;
    for expected in ["title: \"Harbour days\"", "author: \"Pivotbot\"", "name: \"first\""] {
        assert!(file.contains(expected), "{file}");
    }
}

#[test]
fn packs_side_by_side_are_chapters_under_their_own_titles() {
    let folder = folder_with(&[
        ("a/Pack.RON", "Pack(title: \"One\")"),
        ("a/1.ron", "RR.G"),
        ("b/1.ron", "RR..G"),
        ("__MACOSX/b/._1.ron", "\0"),
    ]);
    let outcome = check(&folder);
    assert_eq!(outcome.status, 0);
    assert_eq!(column(&outcome, "chapter"), json!(["One", "b"]));
}

#[test]
fn files_are_in_order_whatever_their_case() {
    assert_eq!(column(&check("tests/cases/packs/mixed-case"), "par"), json!([2, 3, 4]));
    let folder = folder_with(&[("a/1.ron", "RR..G"), ("B/1.ron", "RR...G"), ("z.ron", "RR.G")]);
    assert_eq!(column(&check(&folder), "par"), json!([2, 3, 4]));
}

#[test]
fn every_file_that_parses_as_a_level_is_loaded_and_every_other_gets_a_warning() {
    let path = "tests/cases/packs/with-notes";
    assert_eq!(column(&check(path), "name"), json!(["1-first", "notes-level"]));
    assert_eq!(to_ron(path).out.matches("Level(").count(), 2);
    for outcome in [check(path), to_ron(path), run(&["solve", path], "")] {
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        assert!(outcome.err.contains("todo.txt is skipped"), "{}", outcome.err);
    }

    let skipped = [
        ("LICENSE.txt", "CC0"),
        ("README.md", "My first pack."),
        ("a.ron~", "RR..G"),
        (".b.ron", "RR..G"),
        ("pack.zip", "PK\u{3}\u{4}"),
    ];
    let folder = folder_with(&[("a.ron", "RR.G"), ("b.csv", "0,0,0\n0,0,0")]);
    write_files(folder.path(), &skipped);
    let outcome = check(&folder);
    assert_eq!(outcome.status, 0);
    assert_eq!(column(&outcome, "name"), json!(["a", "b"]));
    for (name, _) in skipped {
        assert!(outcome.err.contains(&format!("{name} is skipped")), "{}", outcome.err);
    }
}

#[test]
fn a_damaged_board_in_a_text_file_is_an_error() {
    let folder = folder_with(&[("a.ron", "RR.G"), ("notes-level.txt", "0 0 0\n1 2 0\n0 0 0")]);
    assert_eq!(check(&folder).status, 2);
}

#[test]
fn a_chapter_appears_once_however_its_folder_is_spelt() {
    for name in ["1 Café", "1 Cafe\u{301}", "01-café", "Café", "2 Café"] {
        let header = "Pack(chapters: [Chapter(title: \"Café?\")])";
        let folder = folder_with(&[("pack.ron", header), (&format!("{name}/a.ron"), "RR.G")]);
        let file = to_ron(&folder).out;
        assert_eq!(file.matches("Chapter(").count(), 1, "{name}: {file}");
        assert!(file.contains("Café?"), "{name}: {file}");
    }
}

#[test]
fn converting_a_level_keeps_its_comments() {
    let path = in_project("tests/cases/packs/comments.ron");
    let text = fs::read_to_string(&path).unwrap();
    assert_eq!(to_ron(&path).out, text);
    let folder = folder_with(&[("a.ron", &format!("#![enable(implicit_some)]\n{text}"))]);
    assert_eq!(to_ron(&folder).out.matches("//").count(), 3);
}

/// Tests that need Unix permissions, links, signals or a shell.
#[cfg(target_os = "linux")]
mod linux {
    use std::{
        ffi::OsStr,
        fs::Permissions,
        os::unix::{
            ffi::OsStrExt,
            fs::{PermissionsExt, symlink},
        },
        process::{Command, Stdio},
        thread,
    };

    use super::*;
    use crate::support::{program, without_privileges};

    const PROGRAM: &str = env!("CARGO_BIN_EXE_pivotbot");

    /// The sorted names of the files and folders in `folder`.
    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn file_names_that_are_not_utf_8_are_sorted_and_read() {
        let folder = tempfile::tempdir().unwrap();
        for number in 1..=40_u8 {
            let latin_1_letter = 0xe0 + number % 8;
            let name = [format!("{number} caf").as_bytes(), &[latin_1_letter], b".ron"].concat();
            let board = format!("RR{}G", ".".repeat(number.into()));
            fs::write(folder.path().join(OsStr::from_bytes(&name)), board).unwrap();
        }
        assert_eq!(column(&check(&folder), "par"), (2..=41).collect::<Value>());
    }

    #[test]
    fn a_chapter_that_cannot_be_read_is_an_error() {
        let folder = folder_with(&[("1 Open/a.ron", "RR.G"), ("2 Shut/a.ron", "RR..G")]);
        let shut = folder.path().join("2 Shut");
        symlink("gone", folder.path().join("3 Linked")).unwrap();
        symlink(".", folder.path().join("4 Circle")).unwrap();
        fs::set_permissions(&shut, Permissions::from_mode(0o000)).unwrap();
        let output = without_privileges(PROGRAM).arg("check").arg(folder.path()).output().unwrap();
        fs::set_permissions(&shut, Permissions::from_mode(0o700)).unwrap();

        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stdout).contains("3 levels: 2 bad"), "{output:?}");
        let errors = String::from_utf8_lossy(&output.stderr);
        for expected in ["2 Shut", "Permission denied", "link leads nowhere", "4 Circle is skipped"]
        {
            assert!(errors.contains(expected), "{errors}");
        }
    }

    #[test]
    fn a_full_disk_leaves_no_part_of_a_folder() {
        let long_note = "x".repeat(2000);
        let pack = format!(
            "Pack(levels: [Level(map: [\"RR.G\"]), Level(note: \"{long_note}\", map: [\"RR.G\"])])"
        );
        let folder = folder_with(&[("my.ron", &pack)]);
        fs::create_dir(folder.path().join("empty")).unwrap();
        for output in ["new", "empty"] {
            // A limit on the size of files makes the long note fail to be written, as a full disk would.
            let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" convert my.ron --to folder -o $1";
            let mut command = Command::new("sh");
            command.args(["-c", script, PROGRAM, output]).current_dir(&folder);
            assert_eq!(command.output().unwrap().status.code(), Some(2));
        }
        assert_eq!(names_in(folder.path()), ["empty", "my.ron"]);
        assert!(names_in(&folder.path().join("empty")).is_empty());
    }

    #[test]
    fn ctrl_c_leaves_the_whole_folder_or_none_of_it() {
        let pack = format!("Pack(levels: [{}])", "Level(map: [\"RR.G\"]),".repeat(2000));
        let folder = folder_with(&[("my.ron", &pack)]);
        let mut command = program();
        command.args(["convert", "my.ron", "--to", "folder", "-o", "new"]).current_dir(&folder);
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        // Wait until the program has begun to write.
        while names_in(folder.path()).len() == 1 && child.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        if child.try_wait().unwrap().is_none() {
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        }
        if child.wait().unwrap().success() {
            assert_eq!(names_in(&folder.path().join("new")).len(), 2001);
        } else {
            assert_eq!(names_in(folder.path()), ["my.ron"]);
        }
    }

    #[test]
    fn a_folder_that_cannot_be_listed_is_not_written_to() {
        let pack = "Pack(levels: [Level(map: [\"RR.G\"])])";
        let folder = folder_with(&[("my.ron", pack), ("drop/pack.ron", "theirs")]);
        let drop_box = folder.path().join("drop");
        fs::set_permissions(&drop_box, Permissions::from_mode(0o300)).unwrap();
        let mut command = without_privileges(PROGRAM);
        command.args(["convert", "my.ron", "--to", "folder", "-o", "drop"]).current_dir(&folder);
        let status = command.output().unwrap().status;
        fs::set_permissions(&drop_box, Permissions::from_mode(0o700)).unwrap();

        assert_eq!(status.code(), Some(2));
        assert_eq!(names_in(&drop_box), ["pack.ron"]);
        assert_eq!(fs::read_to_string(drop_box.join("pack.ron")).unwrap(), "theirs");
    }
}
