//! Assertions on text, which print the whole text when they fail.

/// Asserts that `part` occurs in `text`.
#[track_caller]
pub fn assert_contains(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    assert!(text.contains(part), "{text:?} does not contain {part:?}");
}

/// Asserts that `text` starts with `start`.
#[track_caller]
pub fn assert_starts_with(text: impl AsRef<str>, start: &str) {
    let text = text.as_ref();
    assert!(text.starts_with(start), "{text:?} does not start with {start:?}");
}

/// Asserts that `text` ends with `end`.
#[track_caller]
pub fn assert_ends_with(text: impl AsRef<str>, end: &str) {
    let text = text.as_ref();
    assert!(text.ends_with(end), "{text:?} does not end with {end:?}");
}

/// Asserts that a child process of the test program ran exactly one test, and that it passed.
#[track_caller]
pub fn assert_one_test_passed(output: &std::process::Output) {
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert!(stdout.contains(" 1 passed; 0 failed"), "{output:?}");
}

/// Runs `test` in a process of its own. The language is global, and the other tests need English.
pub fn in_own_process(test: impl FnOnce()) {
    const IS_CHILD: &str = "PIVOTBOT_TEST_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        return test();
    }
    // The test runner names each thread after its test.
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(IS_CHILD, "1")
        .output()
        .unwrap();
    println!("{}", String::from_utf8_lossy(&output.stdout));
    assert_one_test_passed(&output);
}
