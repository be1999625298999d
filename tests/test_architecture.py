import ast
import subprocess
import sys

LAYERS = [
    "multitab.errors",
    "multitab.tables",
    "multitab.sql",
    "multitab.matching",
    "multitab.prompt",
    "multitab.chain",
    "multitab.model",
    "multitab.parts",
    "multitab.answer",
    "multitab.candidates",
    "multitab.ranking",
    "multitab.predictor",
    "multitab.export",
    "multitab.evaluation",
    "multitab.web",
    "multitab.cli",
    "curriculum",
]


def layer(module):
    return next(i for i, name in enumerate(LAYERS) if f"{module}.".startswith(f"{name}."))


def imports(root, package):
    for file in (root / package).rglob("*.py"):
        module = ".".join(file.relative_to(root).with_suffix("").parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{name.name}") for name in node.names)
            elif isinstance(node, ast.Import):
                yield from ((module, name.name) for name in node.names)


def test_imports_run_one_way(root):
    upward = [
        (module, imported)
        for module, imported in imports(root, "multitab")
        if imported.startswith(("multitab.", "curriculum")) and module != "multitab.__init__"
        if layer(imported) > layer(module)
    ]
    assert upward == []


def test_only_the_model_package_imports_torch_and_none_imports_lightning(root):
    for module, imported in imports(root, "multitab"):
        assert not imported.startswith("lightning")
        assert not imported.startswith("torch") or module.startswith("multitab.model."), module


def test_sql_in_execute_mode_loads_no_model(shop):
    program = (
        f"import multitab, sys; multitab.predict('SELECT 1 FROM orders', {str(shop)!r});"
        "print({'torch', 'transformers', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_answering_needs_neither_transformers_nor_peft(root):
    assert not [
        name for _, name in imports(root, "multitab") if name.startswith(("transf", "peft"))
    ]
