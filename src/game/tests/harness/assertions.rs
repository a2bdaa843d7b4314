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
#[cfg(unix)]
#[track_caller]
pub fn assert_one_test_passed(output: &std::process::Output) {
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert!(stdout.contains(" 1 passed; 0 failed"), "{output:?}");
}
