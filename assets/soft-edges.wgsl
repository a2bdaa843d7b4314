// Turns one of egui's colours into a linear colour that is not premultiplied.
//
// egui premultiplies its colours in sRGB, and expects them to be blended there, as in SVG and PNG.
// Bevy blends in linear light, which would give every soft edge a dark rim. So this function undoes
// the premultiplying, and bends alpha until the result is close to that of a blend in sRGB.
fn soft_edge(premultiplied: vec4<f32>) -> vec4<f32> {
    let alpha = premultiplied.a;
    let srgb = min(premultiplied.rgb / max(alpha, 0.001), vec3(1.0));
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    // A dark colour needs more alpha, and a bright one needs less.
    let brightness = dot(srgb, vec3(0.3, 0.6, 0.1));
    return vec4(light, mix(alpha * (2.0 - alpha), alpha * alpha, brightness));
}
