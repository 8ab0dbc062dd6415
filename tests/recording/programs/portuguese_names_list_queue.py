"""Breadth-first search with Portuguese names, pop(0) and a list of marks."""


def main(labirinto, inicio, fim):
    fronteira = [inicio]
    explorados = []
    pai = {}
    while len(fronteira) > 0:
        atual = fronteira.pop(0)
        explorados.append(atual)
        if atual == fim:
            caminho = [fim]
            while caminho[0] != inicio:
                caminho.insert(0, pai[caminho[0]])
            return caminho
        vizinhos = labirinto.exits(atual)  # LOOK
        for v in vizinhos:
            if v not in explorados and v not in fronteira:
                pai[v] = atual
                fronteira.append(v)
    return None


KIND = "maze"
TRUTH = {
    "frontier": ["fronteira"],
    "visited": ["explorados", "pai.keys()"],
    "parents": ["pai"],
    "costs": [],
}
