CREATE TABLE FABRIC (CODE text PRIMARY KEY, NAME text, FIBRE text, COLOUR text, RUBS int, PRICE_M real, STOCK_M int, FR int);
CREATE TABLE CLIENT (ID int PRIMARY KEY, NAME text, TOWN text, REFERRED_BY int REFERENCES CLIENT(ID));
CREATE TABLE PIECE (TAG int PRIMARY KEY, OWNER int REFERENCES CLIENT(ID), ITEM text, MADE text, OUTER_FAB text REFERENCES FABRIC(CODE), LINING_FAB text REFERENCES FABRIC(CODE), CUSHIONS int, EST_HRS int, ACT_HRS int, DATE_IN text, DATE_OUT text, BILL int);
INSERT INTO FABRIC VALUES ('V1','Royal Velvet','Cotton','Bottle Green',40000,58,22,1),('C2','Plain Calico','Cotton','Cream',12000,6,140,0),('T3','Moor Tweed','Wool','Rust',60000,72,9,1);
INSERT INTO CLIENT VALUES (1,'Nora Beck','Ambleford',NULL),(2,'Ian Sol','Whitcombe',1),(3,'Uma Drew','Ambleford',2);
INSERT INTO PIECE VALUES (1,1,'Wing Chair','1910','V1','C2',1,20,26,'2024-01-08','2024-02-02',980),(2,2,'Sofa','1965','T3','C2',6,40,38,'2024-02-02','2024-03-15',2300),(3,1,'Footstool','1890','C2','C2',0,4,4,'2024-03-01','2024-03-06',140);

-- ? Items with Plain Calico as outer fabric.
-- ? What furniture is covered on the outside in Plain Calico?
SELECT T1.ITEM FROM PIECE AS T1 JOIN FABRIC AS T2 ON T1.OUTER_FAB = T2.CODE WHERE T2.NAME = 'Plain Calico';

-- ? Items with Plain Calico as lining fabric.
-- ? What furniture is lined with Plain Calico?
SELECT T1.ITEM FROM PIECE AS T1 JOIN FABRIC AS T2 ON T1.LINING_FAB = T2.CODE WHERE T2.NAME = 'Plain Calico';

-- ? Estimated hours for the Sofa?
-- ? How long did we expect the Sofa to take?
SELECT EST_HRS FROM PIECE WHERE ITEM = 'Sofa';

-- ? Actual hours for the Sofa?
-- ? How long did the Sofa really take?
SELECT ACT_HRS FROM PIECE WHERE ITEM = 'Sofa';

-- ? Name the client who referred Ian Sol.
-- ? Who recommended us to Ian Sol?
SELECT T2.NAME FROM CLIENT AS T1 JOIN CLIENT AS T2 ON T1.REFERRED_BY = T2.ID WHERE T1.NAME = 'Ian Sol';

-- ? Name the clients referred by Ian Sol.
-- ? To whom did Ian Sol recommend us?
SELECT T1.NAME FROM CLIENT AS T1 JOIN CLIENT AS T2 ON T1.REFERRED_BY = T2.ID WHERE T2.NAME = 'Ian Sol';

-- ? Tags of pieces with a date in after 2024-02-01.
-- ? Which jobs arrived later than 2024-02-01? Ticket numbers.
SELECT TAG FROM PIECE WHERE DATE_IN > '2024-02-01';

-- ? Tags of pieces with a date out after 2024-02-01.
-- ? Which jobs went home later than 2024-02-01? Ticket numbers.
SELECT TAG FROM PIECE WHERE DATE_OUT > '2024-02-01';

-- ? How many Cotton fabrics are there?
-- ? How many cloths in our range are Cotton?
SELECT count(*) FROM FABRIC WHERE FIBRE = 'Cotton';

-- ? How many metres of Cotton fabrics are in stock?
-- ? How much Cotton cloth is on our shelves altogether?
SELECT sum(STOCK_M) FROM FABRIC WHERE FIBRE = 'Cotton';

-- ? Name the client with the most pieces.
-- ? Who has brought us the most furniture?
SELECT T1.NAME FROM CLIENT AS T1 JOIN PIECE AS T2 ON T1.ID = T2.OWNER GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Name the client with the highest total bill.
-- ? Who has spent the most with us overall?
SELECT T1.NAME FROM CLIENT AS T1 JOIN PIECE AS T2 ON T1.ID = T2.OWNER GROUP BY T1.ID ORDER BY sum(T2.BILL) DESC LIMIT 1;

-- ? Name the client with the earliest made piece.
-- ? Whose is the oldest furniture?
SELECT T1.NAME FROM CLIENT AS T1 JOIN PIECE AS T2 ON T1.ID = T2.OWNER ORDER BY T2.MADE ASC LIMIT 1;

-- ? What's the earliest year a client's piece was made?
-- ? From when does the oldest furniture date?
SELECT min(MADE) FROM PIECE;

-- ? Fabric names by rubs, descending.
-- ? List cloths from hardest-wearing to most delicate.
SELECT NAME FROM FABRIC ORDER BY RUBS DESC;

-- ? Fabric names by price per metre, ascending.
-- ? List cloths from budget to luxury.
SELECT NAME FROM FABRIC ORDER BY PRICE_M ASC;

-- ? Names of fabrics never used as an outer fabric.
-- ? Which cloths haven't gone on the outside of anything?
SELECT NAME FROM FABRIC WHERE CODE NOT IN (SELECT OUTER_FAB FROM PIECE);

-- ? Codes used both as outer and as lining fabric.
-- ? Which cloth references have served as a top cover and also as an inner layer?
SELECT OUTER_FAB FROM PIECE INTERSECT SELECT LINING_FAB FROM PIECE;

-- ? Codes used as outer or as lining fabric.
-- ? Which cloth references have served as either a top cover or an inner layer?
SELECT OUTER_FAB FROM PIECE UNION SELECT LINING_FAB FROM PIECE;

-- ? Clients with no Sofa piece.
-- ? Who has never brought in a Sofa?
SELECT NAME FROM CLIENT WHERE ID NOT IN (SELECT OWNER FROM PIECE WHERE ITEM = 'Sofa');

-- ? Clients with a piece that's not a Sofa.
-- ? Who has brought in anything besides a Sofa?
SELECT DISTINCT T1.NAME FROM CLIENT AS T1 JOIN PIECE AS T2 ON T1.ID = T2.OWNER WHERE T2.ITEM != 'Sofa';

-- ? Show tag, item, dates in and out, and estimated and actual hours of all pieces.
-- ? List each job's ticket, what it is, and when it came and left. Add the expected and real working time.
SELECT TAG, ITEM, DATE_IN, DATE_OUT, EST_HRS, ACT_HRS FROM PIECE;

-- ? FR fabrics with at least 30000 rubs and a price not above 60.
-- ? Which fire retardant cloths stand 30000 rubs or more and cost 60 a metre at most?
SELECT NAME FROM FABRIC WHERE FR = 1 AND RUBS >= 30000 AND PRICE_M <= 60;

-- ? Owner ids whose bills total more than 1000.
-- ? Which customer ids have spent over 1000 altogether?
SELECT OWNER FROM PIECE GROUP BY OWNER HAVING sum(BILL) > 1000;

-- ? Owner ids with at least 2 bills of more than 1000.
-- ? Which customer ids have spent over 1000 on each of 2 or more jobs?
SELECT OWNER FROM PIECE WHERE BILL > 1000 GROUP BY OWNER HAVING count(*) >= 2;

-- ? Distinct outer fabric colours of pieces owned by Ambleford clients.
-- ? What different shades have customers from Ambleford picked for the top cover?
SELECT DISTINCT T1.COLOUR FROM FABRIC AS T1 JOIN PIECE AS T2 ON T1.CODE = T2.OUTER_FAB JOIN CLIENT AS T3 ON T2.OWNER = T3.ID WHERE T3.TOWN = 'Ambleford';

-- ? Count pieces whose outer fabric is the highest priced fabric.
-- ? How many jobs got our dearest cloth as the top cover?
SELECT count(*) FROM PIECE WHERE OUTER_FAB = (SELECT CODE FROM FABRIC ORDER BY PRICE_M DESC LIMIT 1);

-- ? Items whose actual hours exceed estimated hours.
-- ? What furniture took longer than we thought?
SELECT ITEM FROM PIECE WHERE ACT_HRS > EST_HRS;

-- ? fibre of Moor Tweed
-- ? What's Moor Tweed made of?
SELECT FIBRE FROM FABRIC WHERE NAME = 'Moor Tweed';

-- ? When was the Wing Chair made?
-- ? what year is the Wing Chair from
SELECT MADE FROM PIECE WHERE ITEM = 'Wing Chair';

-- ? Total cushions over all pieces.
-- ? How many seat pads have we done in all?
SELECT sum(CUSHIONS) FROM PIECE;

-- ? Client count for each town.
-- ? How many customers live in each place?
SELECT TOWN, count(*) FROM CLIENT GROUP BY TOWN;

-- ? Names of Bottle Green fabrics.
-- ? got any cloth in Bottle Green? which?
SELECT NAME FROM FABRIC WHERE COLOUR = 'Bottle Green';
