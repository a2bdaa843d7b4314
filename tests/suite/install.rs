//! The install script of the release archive.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    process::Command,
};

use crate::support::{in_project, write_files};

#[test]
fn installing_keeps_links_and_modes_and_gives_the_desktop_the_full_path() {
    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("archive");
    let entry = fs::read_to_string(in_project("assets/pivotbot.desktop")).unwrap();
    write_files(
        &archive,
        &[("bin/pivotbot", "the program"), ("share/applications/pivotbot.desktop", &entry)],
    );
    fs::copy(in_project("assets/install.sh"), archive.join("install.sh")).unwrap();

    let home = folder.path().join("my $5 100%");
    write_files(&home, &[("dotfiles/bin/other", "kept"), (".local/share/other", "kept")]);
    symlink("../dotfiles/bin", home.join(".local/bin")).unwrap();
    fs::set_permissions(home.join(".local/share"), Permissions::from_mode(0o700)).unwrap();

    let output =
        Command::new("sh").arg(archive.join("install.sh")).env("HOME", &home).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(home.join(".local/bin").is_symlink());
    assert_eq!(fs::read_to_string(home.join("dotfiles/bin/pivotbot")).unwrap(), "the program");
    assert_eq!(home.join(".local/share").metadata().unwrap().permissions().mode() & 0o777, 0o700);

    let entry = fs::read_to_string(home.join(".local/share/applications/pivotbot.desktop"));
    let exec = format!(r#"Exec="{}/my \\$5 100%%/.local/bin/pivotbot""#, folder.path().display());
    assert!(entry.unwrap().lines().filter(|line| line.starts_with("Exec")).eq([exec.as_str()]));
}
