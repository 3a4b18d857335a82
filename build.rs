//! Levels and art are embedded folder by folder, so a new or changed file must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
    // Checkouts share a target folder, and Cargo would take one's build for another's.
    println!("cargo::rerun-if-env-changed=DERELICT_CHECKOUT");
}
