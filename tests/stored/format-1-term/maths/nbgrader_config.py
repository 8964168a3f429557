
# nnkit's exercises go through its engine; other assignments go on as before. Keep this last.
import nnkit.classroom.stock

nnkit.classroom.stock.configure(get_config(), __file__)
