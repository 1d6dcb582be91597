from graphlib import TopologicalSorter

import pytest

grimp = pytest.importorskip("grimp", reason="It comes with import-linter, in the dev extra.")


def test_no_modules_import_each_other_in_a_circle():
    """import-linter holds the order of the packages, and this looks inside them."""
    graph = grimp.build_graph("pore", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
