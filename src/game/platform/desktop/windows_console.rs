//! Keeps a console window from standing beside the game on Windows.
//!
//! The program is a console program, because a shell waits only for those, and the commands need
//! that. `assets/windows.manifest` asks Windows to open no console for it. Versions before
//! Windows 11 24H2 open one all the same.

use std::ptr;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Closes the console if it was opened for this program alone, and so belongs to no shell.
pub(super) fn close_if_unshared() {
    let mut process_ids = [0];
    // SAFETY: The buffer has room for one id, as the call is told.
    let process_count = unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), 1) };
    if process_count != 1 {
        return;
    }
    // SAFETY: No other thread writes yet, and Rust discards what is written to a null handle.
    unsafe {
        FreeConsole();
        // Windows may give the closed handles to files, which a log line must not go into.
        SetStdHandle(STD_OUTPUT_HANDLE, ptr::null_mut());
        SetStdHandle(STD_ERROR_HANDLE, ptr::null_mut());
    }
}
