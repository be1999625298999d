CREATE TABLE Circles (circle_id int PRIMARY KEY, name text, town text, meets_on text, annual_dues real);
CREATE TABLE Quilters (id int PRIMARY KEY, name text, town text, member_since text, belongs_to int REFERENCES Circles(circle_id));
CREATE TABLE Quilts (quilt_id int PRIMARY KEY, name text, design text, top_fabric text, back_fabric text, width_in int, length_in int, blocks int, asking_price real, insured_val real, hand_sewn int, pieced_by int REFERENCES Quilters(id));
INSERT INTO Circles VALUES (1,'Thimble Club','Alder','Monday',30),(2,'Loose Threads','Brook End','Friday',18);
INSERT INTO Quilters VALUES (1,'Nell Hart','Brook End','1999',1),(2,'Sue Imber','Alder','2016',1),(3,'Raj Dole','Alder','2010',2);
INSERT INTO Quilts VALUES (1,'Harvest','log cabin','cotton','flannel',60,80,48,400,650,1,1),(2,'Route 9','flying geese','silk','cotton',72,66,90,700,600,0,1),(3,'First Snow','log cabin','linen','cotton',40,50,20,150,200,1,3);

-- ? Names of quilts whose top fabric is cotton.
-- ? Which ones are cotton on the front?
SELECT name FROM Quilts WHERE top_fabric = 'cotton';

-- ? Names of quilts whose back fabric is cotton.
-- ? Which ones are cotton underneath?
SELECT name FROM Quilts WHERE back_fabric = 'cotton';

-- ? Names of quilters whose town is Alder.
-- ? Who lives in Alder?
SELECT name FROM Quilters WHERE town = 'Alder';

-- ? Names of quilters whose circle's town is Alder.
-- ? Who is in a group based in Alder?
SELECT T1.name FROM Quilters AS T1 JOIN Circles AS T2 ON T1.belongs_to = T2.circle_id WHERE T2.town = 'Alder';

-- ? Name the quilt with the greatest width.
-- ? Which quilt is broadest?
SELECT name FROM Quilts ORDER BY width_in DESC LIMIT 1;

-- ? What is the greatest width of a quilt?
-- ? How many inches across is the broadest quilt?
SELECT max(width_in) FROM Quilts;

-- ? Asking price of Route 9?
-- ? what would I pay to buy Route 9
SELECT asking_price FROM Quilts WHERE name = 'Route 9';

-- ? Insured value of Route 9?
-- ? how much is Route 9 covered for if it's lost
SELECT insured_val FROM Quilts WHERE name = 'Route 9';

-- ? How many quilts did Nell Hart piece?
-- ? Count Nell Hart's finished works.
SELECT count(*) FROM Quilts AS T1 JOIN Quilters AS T2 ON T1.pieced_by = T2.id WHERE T2.name = 'Nell Hart';

-- ? How many blocks in total did Nell Hart piece?
-- ? Add up the squares in Nell Hart's finished works.
SELECT sum(T1.blocks) FROM Quilts AS T1 JOIN Quilters AS T2 ON T1.pieced_by = T2.id WHERE T2.name = 'Nell Hart';

-- ? Name the circle with the most quilters.
-- ? Which group has the biggest membership?
SELECT T1.name FROM Circles AS T1 JOIN Quilters AS T2 ON T1.circle_id = T2.belongs_to GROUP BY T1.circle_id ORDER BY count(*) DESC LIMIT 1;

-- ? Name the circle with the most quilts.
-- ? Which group's members have made the most pieces?
SELECT T1.name FROM Circles AS T1 JOIN Quilters AS T2 ON T1.circle_id = T2.belongs_to JOIN Quilts AS T3 ON T2.id = T3.pieced_by GROUP BY T1.circle_id ORDER BY count(*) DESC LIMIT 1;

-- ? Names of quilters with no log cabin quilt.
-- ? Who has never made a log cabin?
SELECT name FROM Quilters WHERE id NOT IN (SELECT pieced_by FROM Quilts WHERE design = 'log cabin');

-- ? Names of quilters with a quilt whose design is not log cabin.
-- ? Who has made something besides a log cabin?
SELECT DISTINCT T1.name FROM Quilters AS T1 JOIN Quilts AS T2 ON T1.id = T2.pieced_by WHERE T2.design != 'log cabin';

-- ? Which fabrics serve both as top and as back fabric?
-- ? What cloth is found on a front and on an underside too?
SELECT top_fabric FROM Quilts INTERSECT SELECT back_fabric FROM Quilts;

-- ? Which fabrics serve either as top or as back fabric?
-- ? List all cloth found on a front or on an underside.
SELECT top_fabric FROM Quilts UNION SELECT back_fabric FROM Quilts;

-- ? Designs with at least 2 hand sewn quilts.
-- ? Which patterns were stitched without a machine 2 or more times?
SELECT design FROM Quilts WHERE hand_sewn = 1 GROUP BY design HAVING count(*) >= 2;

-- ? Designs with at least 2 quilts that are not hand sewn.
-- ? Which patterns were stitched by machine 2 or more times?
SELECT design FROM Quilts WHERE hand_sewn = 0 GROUP BY design HAVING count(*) >= 2;

-- ? Quilter names by member since, ascending.
-- ? List people from longest-standing member to newest.
SELECT name FROM Quilters ORDER BY member_since ASC;

-- ? Quilter names by member since, descending.
-- ? List people with the latest joiners on top.
SELECT name FROM Quilters ORDER BY member_since DESC;

-- ? Show each quilt's id, name, length and width. Add the name of its quilter.
-- ? For every piece: id, title, how long, how wide and who made it.
SELECT T1.quilt_id, T1.name, T1.length_in, T1.width_in, T2.name FROM Quilts AS T1 JOIN Quilters AS T2 ON T1.pieced_by = T2.id;

-- ? Names of hand sewn log cabin quilts with an asking price not above 300.
-- ? Got any log cabin stitched by hand for 300 or less? Name them.
SELECT name FROM Quilts WHERE hand_sewn = 1 AND design = 'log cabin' AND asking_price <= 300;

-- ? How many quilters belong to the circle with the lowest annual dues?
-- ? Size of the group that's cheapest to be in?
SELECT count(*) FROM Quilters WHERE belongs_to = (SELECT circle_id FROM Circles ORDER BY annual_dues ASC LIMIT 1);

-- ? What day does the circle Loose Threads meet on, and in which town?
-- ? when and where does Loose Threads get together
SELECT meets_on, town FROM Circles WHERE name = 'Loose Threads';

-- ? Average annual dues a quilter's circle charges, over all circles.
-- ? What does a group charge per year on average?
SELECT avg(annual_dues) FROM Circles;

-- ? Count the distinct designs.
-- ? How many different patterns have people sewn?
SELECT count(DISTINCT design) FROM Quilts;

-- ? Names of quilts with an asking price above the insured value.
-- ? Which pieces are on sale for more than they're covered for?
SELECT name FROM Quilts WHERE asking_price > insured_val;
