// Draws the world's meshes, within the part of the window that their level has been given.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Left, bottom, right and top, in the world's units.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> clip: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sheet: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var sheet_sampler: sampler;

// SOFT_EDGES

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
#ifdef VERTEX_COLORS
    let colour = soft_edge(mesh.color);
#else
    let colour = textureSample(sheet, sheet_sampler, mesh.uv);
#endif
    let at = mesh.world_position.xy;
    return vec4(colour.rgb, select(0.0, colour.a, all(at >= clip.xy) && all(at <= clip.zw)));
}
