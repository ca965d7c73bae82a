"""The licences of the works of others that come with Three.js's add-ons."""

from lanterne import notices
from lanterne.three.needs import Needs

_MIT = "Under the MIT licence, whose text stands under three above."
_APACHE = "Under the Apache License 2.0, whose text stands under @pyscript/core above."
_ISC = """Under the ISC licence:

Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby
granted, provided that the above copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH REGARD TO THIS SOFTWARE
INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR
ANY SPECIAL, DIRECT, INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE,
DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN
CONNECTION WITH THE USE OR PERFORMANCE OF THIS SOFTWARE."""
_BSD = """Under the BSD 3-Clause licence:

Redistribution and use in source and binary forms, with or without modification, are permitted provided that
the following conditions are met:
1. Redistributions of source code must retain the above copyright notice, this list of conditions and the
   following disclaimer.
2. Redistributions in binary form must reproduce the above copyright notice, this list of conditions and the
   following disclaimer in the documentation and/or other materials provided with the distribution.
3. Neither the name of the copyright holder nor the names of its contributors may be used to endorse or
   promote products derived from this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND ANY EXPRESS OR IMPLIED
WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A
PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR ANY
DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO,
PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING NEGLIGENCE OR
OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH
DAMAGE."""
# The works of others that Three.js carries in libs/, without their licence files, by how their paths start.
OTHERS_WORKS = {
    "basis": ("Basis Universal", f"Copyright Binomial LLC. {_APACHE}"),
    "chevrotain": ("Chevrotain", f"Copyright its contributors. {_APACHE}"),
    "draco": ("Draco", f"Copyright The Draco Authors. {_APACHE}"),
    "fflate": ("fflate", f"Copyright Arjun Barrett. {_MIT}"),
    "ktx-parse": ("ktx-parse", f"Copyright Don McCurdy. {_MIT}"),
    "lil-gui": ("lil-gui", f"Copyright George Michael Brower. {_MIT}"),
    "meshopt": ("meshoptimizer", f"Copyright Arseny Kapoulkine. {_MIT}"),
    "mikktspace": (
        "MikkTSpace",
        f"Copyright Don McCurdy. {_MIT}\n\nAlgorithm: copyright Morten S. Mikkelsen, zlib licence.",
    ),
    "motion-controllers": ("WebXR motion controllers", f"Copyright Amazon. {_MIT}"),
    "potpack": ("potpack", f"Copyright Mapbox. {_ISC}"),
    "stats": ("stats.js", f"Copyright Mr.doob and the stats.js authors. {_MIT}"),
    "tween": ("tween.js", f"Copyright the Tween.js authors and Robert Penner. {_MIT}"),
    "utif": ("UTIF.js", f"Copyright Photopea. {_MIT}"),
    "zstddec": (
        "zstddec",
        f"Copyright Don McCurdy. {_MIT}\n\nZstandard: copyright Yann Collet, Facebook. {_BSD}",
    ),
}


def notices_of(games: list[Needs]) -> str:
    paths = tuple(path for needs in games for path in (*needs.files, *needs.fetched))
    return "".join(
        notices.section(f"{title} (with Three.js's add-ons)", text)
        for start, (title, text) in OTHERS_WORKS.items()
        if any(path.startswith(f"libs/{start}") for path in paths)
    )
