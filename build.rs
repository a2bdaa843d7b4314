//! The levels and the messages are compiled in, and Cargo does not see a new file in their folders
//! by itself.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/locales");
}
