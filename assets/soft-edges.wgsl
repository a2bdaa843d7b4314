// egui's colours are premultiplied in sRGB, to be blended there as SVG's and PNG's are. Bevy blends
// in linear light, which would give every soft edge a dark rim. This undoes the premultiplying, and
// bends alpha to come near sRGB's result. It returns a colour that is not premultiplied.
fn soft_edge(premultiplied: vec4<f32>) -> vec4<f32> {
    let a = premultiplied.a;
    let srgb = min(premultiplied.rgb / max(a, 0.001), vec3(1.0));
    let light = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb < vec3(0.04045));
    return vec4(light, mix(a * (2.0 - a), a * a, dot(srgb, vec3(0.3, 0.6, 0.1))));
}
