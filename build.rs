//! The campaign is compiled in, and Cargo does not see a new file in its folder by itself.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
