"""The smallest files of the other formats that load, each written from its specification."""

import json
import struct
from array import array
from base64 import b64encode
from typing import Any

from harness.model_files import CORNERS

TRIANGLE = array("f", CORNERS).tobytes()
_POSITIONS = {"componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0]}


def plain_gltf(data: bytes = TRIANGLE, extension: str = "", **changes: Any) -> bytes:
    """A triangle 1 wide and 1 high, which may require an extension."""
    uri = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
    gltf = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{}],
        "accessors": [_POSITIONS | {"bufferView": 0}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": uri}],
    }
    required = {"extensionsUsed": [extension], "extensionsRequired": [extension]} if extension else {}
    return json.dumps(gltf | required | changes).encode()


def draco_gltf() -> bytes:
    """In Draco's sequential encoding, with raw indices and one raw attribute of three floats."""
    name = "KHR_draco_mesh_compression"
    data = b"DRACO\2\2\1\0\0\0" + bytes([1, 3, 1, 0, 1, 2]) + bytes([1, 1, 0, 9, 3, 0, 0, 0]) + TRIANGLE
    packed = {name: {"bufferView": 0, "attributes": {"POSITION": 0}}}
    meshes = [{"primitives": [{"attributes": {"POSITION": 0}, "extensions": packed}]}]
    return plain_gltf(data, name, meshes=meshes, accessors=[_POSITIONS])


def meshopt_gltf() -> bytes:
    """Each byte of a vertex is a group of 16 zigzag differences, stored whole."""
    name, data = "EXT_meshopt_compression", b"\xa0"
    for place in range(12):
        column = TRIANGLE[place::12]
        steps = [
            (now - before + 128) % 256 - 128 for before, now in zip(b"\0" + column, column, strict=False)
        ]
        data += b"\3" + bytes((step << 1 ^ step >> 7) & 255 for step in steps).ljust(16, b"\0")
    data += bytes(32)
    packed = {"buffer": 0, "byteLength": len(data), "byteStride": 12, "count": 3, "mode": "ATTRIBUTES"}
    return plain_gltf(data, name, bufferViews=[{"buffer": 0, "byteLength": 36, "extensions": {name: packed}}])


def ktx2_gltf(texture: str) -> bytes:
    name = "KHR_texture_basisu"
    return plain_gltf(
        extension=name,
        materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        textures=[{"extensions": {name: {"source": 0}}}],
        images=[{"uri": texture}],
    )


def ktx2(*colour: int) -> bytes:
    """One UASTC block in mode 8, which is a solid colour."""
    block = (0x17 | int.from_bytes([*colour, 255], "little") << 5).to_bytes(16, "little")
    about = struct.pack("<IIHH4B4B8B", 44, 0, 2, 40, 166, 1, 2, 0, 3, 3, 0, 0, 16, *[0] * 7)
    about += struct.pack("<HBB4xII", 0, 127, 0, 0, 0xFFFFFFFF)
    header = b"\xabKTX 20\xbb\r\n\x1a\n" + struct.pack("<9I", 0, 1, 4, 4, 0, 0, 1, 1, 0)
    index = struct.pack("<4I2Q3Q", 104, len(about), 0, 0, 0, 0, 160, 16, 16)
    return (header + index + about).ljust(160, b"\0") + block


def obj(materials: str) -> bytes:
    """1 wide and 2 high. Its halves have the materials `painted` and `plain`, and a loose edge."""
    corners = "v 0 0 0\nv 1 0 0\nv 1 2 0\nv 0 2 0\nvt 0 0"
    faces = "usemtl painted\nf 1/1 2/1 3/1\nusemtl plain\nf 1/1 3/1 4/1\nl 1 3"
    return f"mtllib {materials}\n{corners}\n{faces}\n".replace("\n", "\r\n").encode()


def mtl(texture: str) -> bytes:
    return f"newmtl painted\nKd 0.5 0.5 0.5\nmap_Kd {texture}\nnewmtl plain\nKd 0 0 1\n".encode()


def stl() -> bytes:
    """A triangle that stands 3 high on a printer's bed."""
    return bytes(80) + struct.pack("<I12fH", 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0)


def vox(*colour: int) -> bytes:
    """Two voxels, one on the other."""
    contents = {
        b"SIZE": struct.pack("<3I", 1, 1, 2),
        b"XYZI": struct.pack("<I8B", 2, 0, 0, 0, 1, 0, 0, 1, 1),
        b"RGBA": bytes([*colour, 255]) * 256,
    }
    chunks = b"".join(name + struct.pack("<II", len(data), 0) + data for name, data in contents.items())
    return b"VOX " + struct.pack("<I4sII", 150, b"MAIN", 0, len(chunks)) + chunks


def hdr() -> bytes:
    """Blue above and green below, with a sun high in the east."""
    rows = [[bytes([0, 0, 128, 128] if row < 8 else [0, 128, 0, 128])] * 32 for row in range(16)]
    rows[3][16] = bytes([128, 128, 128, 136])
    return b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 16 +X 32\n" + b"".join(b"".join(row) for row in rows)


def exr() -> bytes:
    """Uncompressed, 32 by 16: blue above and green below."""
    window = struct.pack("<4i", 0, 0, 31, 15)
    channels = b"".join(name + struct.pack("<xi4xii", 1, 1, 1) for name in (b"B", b"G", b"R")) + b"\0"
    attributes = {
        b"channels\0chlist": channels,
        b"compression\0compression": b"\0",
        b"dataWindow\0box2i": window,
        b"displayWindow\0box2i": window,
        b"lineOrder\0lineOrder": b"\0",
    }
    header = b"".join(name + struct.pack("<xI", len(data)) + data for name, data in attributes.items())
    header = b"v/1\1\2\0\0\0" + header + b"\0"
    colours = [(0.5, 0, 0)] * 8 + [(0, 0.5, 0)] * 8
    rows = [
        struct.pack("<ii", y, 192) + b"".join(struct.pack("<e", value) * 32 for value in colour)
        for y, colour in enumerate(colours)
    ]
    places = (len(header) + 8 * 16 + y * len(rows[0]) for y in range(16))
    return header + struct.pack("<16Q", *places) + b"".join(rows)


def fbx(texture: str) -> bytes:
    """A textured triangle, 100 cm wide and high. Its one bone rises by 400 cm in the second of `rise`."""
    at_rest = "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1"

    def numbers(name: str, values: str) -> str:
        return f"{name}: *{values.count(',') + 1} {{\n\ta: {values}\n}}"

    def node(head: str, *lines: str) -> str:
        return "\n\t".join([f"{head} {{", *"\n".join(lines).splitlines()]) + "\n}"

    shape = numbers("Vertices", "0,0,0,100,0,0,0,100,0"), numbers("PolygonVertexIndex", "0,1,-3")
    weights = numbers("Indexes", "0,1,2"), numbers("Weights", "1,1,1")
    binding = numbers("Transform", at_rest), numbers("TransformLink", at_rest)
    keys = numbers("KeyTime", "0,46186158000"), numbers("KeyValueFloat", "0,400")
    names = f'FileName: "{texture}"', f'RelativeFilename: "{texture}"'
    objects = [
        node('Geometry: 1, "Geometry::", "Mesh"', *shape),
        node('Model: 2, "Model::skin", "Mesh"', "Version: 232"),
        node('Model: 3, "Model::bone", "LimbNode"', "Version: 232"),
        node('Deformer: 4, "Deformer::", "Skin"', "Version: 101"),
        node('Deformer: 5, "SubDeformer::", "Cluster"', *weights, *binding),
        node('AnimationStack: 6, "AnimStack::rise", ""', "Version: 100"),
        node('AnimationLayer: 7, "AnimLayer::", ""', "Version: 100"),
        node('AnimationCurveNode: 8, "AnimCurveNode::T", ""', "Version: 100"),
        node('AnimationCurve: 9, "AnimCurve::", ""', *keys),
        node('Material: 10, "Material::paint", ""', 'ShadingModel: "phong"'),
        node('Texture: 11, "Texture::paint", ""', *names),
        node('Video: 12, "Video::paint", "Clip"', *names),
    ]
    pairs = [(2, 0), (3, 0), (1, 2), (4, 1), (5, 4), (3, 5), (7, 6), (8, 7), (10, 2), (12, 11)]
    links = [f'C: "OO",{child},{parent}' for child, parent in pairs]
    links += 'C: "OP",8,3, "Lcl Translation"', 'C: "OP",9,8, "d|Y"', 'C: "OP",11,10, "DiffuseColor"'
    header = node("FBXHeaderExtension: ", "FBXVersion: 7400")
    parts = ["; FBX 7.4.0 project file", header, node("Objects: ", *objects), node("Connections: ", *links)]
    return "\n".join([*parts, ""]).encode()
