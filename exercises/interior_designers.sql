CREATE TABLE designers (designer_id int PRIMARY KEY, full_name text, signature_style text, grad_yr int, hourly_fee real, markup_pct real);
CREATE TABLE commissions (id int PRIMARY KEY, title text, client_name text, designer int REFERENCES designers(designer_id), style text, brief_date text, handover_date text, budget real, design_fee real, stage text);
CREATE TABLE rooms (id int PRIMARY KEY, commission_id int REFERENCES commissions(id), room_type text, area_sqm real, wall_colour text, ceiling_colour text, flooring text);
CREATE TABLE furnishings (item_id int PRIMARY KEY, room_id int REFERENCES rooms(id), item text, qty int, trade_price real, retail_price real, lead_wks int, bespoke int);
INSERT INTO designers VALUES (1,'Odile Renner','Minimalist',2005,120,25),(2,'Jasper Cole','Mid Century',2016,80,15);
INSERT INTO commissions VALUES (1,'Loft Refresh','Nina Shaw',1,'Mid Century','2023-01-10','2023-07-01',48000,6500,'Complete'),(2,'Project 22','Victor Ames',2,'Minimalist','2023-11-02','2024-06-15',21000,3000,'Concept');
INSERT INTO rooms VALUES (1,1,'Living Room',34,'Sage','Chalk White','Oak'),(2,1,'Study',11,'Chalk White','Chalk White','Cork'),(3,2,'Bedroom',16,'Ink Blue','Sage','Wool Carpet');
INSERT INTO furnishings VALUES (1,1,'Sofa',1,2400,3300,12,1),(2,1,'Floor Lamp',2,140,210,2,0),(3,3,'Headboard',1,650,900,8,1);

-- ? What are the titles of the commissions done in the Minimalist style?
-- ? List the title of each commission whose style is Minimalist.
SELECT title FROM commissions WHERE style = 'Minimalist';

-- ? What are the titles of the commissions whose designer has a Minimalist signature style?
-- ? List the title of each commission handled by a designer known for the Minimalist signature style.
SELECT T1.title FROM commissions AS T1 JOIN designers AS T2 ON T1.designer = T2.designer_id WHERE T2.signature_style = 'Minimalist';

-- ? Show the type and area of the rooms with Sage walls, from largest to smallest.
-- ? Which rooms have the wall colour Sage? Give room type and square metres in descending order of area.
SELECT room_type, area_sqm FROM rooms WHERE wall_colour = 'Sage' ORDER BY area_sqm DESC;

-- ? Show the type and area of the rooms with a Sage ceiling, from smallest to largest.
-- ? Which rooms have the ceiling colour Sage? Give room type and square metres in ascending order of area.
SELECT room_type, area_sqm FROM rooms WHERE ceiling_colour = 'Sage' ORDER BY area_sqm ASC;

-- ? How many rooms does the commission Project 22 cover, and what is their total area?
-- ? Give the number of rooms and the summed area for the commission titled "Project 22".
SELECT count(*), sum(T1.area_sqm) FROM rooms AS T1 JOIN commissions AS T2 ON T1.commission_id = T2.id WHERE T2.title = 'Project 22';

-- ? List the item, quantity and the trade and retail prices of everything chosen for the client Nina Shaw.
-- ? What furnishings are in the rooms of Nina Shaw's commissions? Show item, quantity, trade price and retail price.
SELECT T1.item, T1.qty, T1.trade_price, T1.retail_price FROM furnishings AS T1 JOIN rooms AS T2 ON T1.room_id = T2.id JOIN commissions AS T3 ON T2.commission_id = T3.id WHERE T3.client_name = 'Nina Shaw';

-- ? Which commission has the most rooms? Give its title and client.
-- ? Find the title and client name of the commission covering the greatest number of rooms.
SELECT T1.title, T1.client_name FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which commission has the biggest room? Give its title and client.
-- ? Find the title and client name of the commission containing the room with the greatest area.
SELECT T1.title, T1.client_name FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id ORDER BY T2.area_sqm DESC LIMIT 1;

-- ? Which bespoke item takes longest to arrive, and what type of room is it for?
-- ? Among bespoke furnishings, give the item with the highest lead time in weeks and its room type.
SELECT T1.item, T2.room_type FROM furnishings AS T1 JOIN rooms AS T2 ON T1.room_id = T2.id WHERE T1.bespoke = 1 ORDER BY T1.lead_wks DESC LIMIT 1;

-- ? For each designer, give the name, the hourly fee and the total design fee of their commissions.
-- ? Show every designer's full name and fee per hour, followed by the sum of the design fees they earned.
SELECT T1.full_name, T1.hourly_fee, sum(T2.design_fee) FROM designers AS T1 JOIN commissions AS T2 ON T1.designer_id = T2.designer GROUP BY T1.designer_id;

-- ? Find the ids and types of rooms for which no furnishings have been chosen.
-- ? Which rooms have no furnishing at all? List id and room type.
SELECT id, room_type FROM rooms WHERE id NOT IN (SELECT room_id FROM furnishings);

-- ? Which commissions include both a Living Room and a Study? Show the title and budget.
-- ? Give titles and budgets of the commissions that have a room of type Living Room and one of type Study.
SELECT T1.title, T1.budget FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id WHERE T2.room_type = 'Living Room' INTERSECT SELECT T1.title, T1.budget FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id WHERE T2.room_type = 'Study';

-- ? Which commissions include a Living Room but no Study? Show the title and budget.
-- ? Give titles and budgets of the commissions that have a room of type Living Room and none of type Study.
SELECT T1.title, T1.budget FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id WHERE T2.room_type = 'Living Room' EXCEPT SELECT T1.title, T1.budget FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id WHERE T2.room_type = 'Study';

-- ? What is the wall colour that Odile Renner uses most often?
-- ? Among the rooms in commissions designed by Odile Renner, which colour of wall is the most common?
SELECT T1.wall_colour FROM rooms AS T1 JOIN commissions AS T2 ON T1.commission_id = T2.id JOIN designers AS T3 ON T2.designer = T3.designer_id WHERE T3.full_name = 'Odile Renner' GROUP BY T1.wall_colour ORDER BY count(*) DESC LIMIT 1;

-- ? List all the colours used on either walls or ceilings.
-- ? What colours occur as a wall colour or a ceiling colour of some room?
SELECT wall_colour FROM rooms UNION SELECT ceiling_colour FROM rooms;

-- ? How many rooms larger than 10 square metres have walls and ceiling in the same colour?
-- ? Count the rooms with an area over 10 whose wall colour equals the ceiling colour.
SELECT count(*) FROM rooms WHERE area_sqm > 10 AND wall_colour = ceiling_colour;

-- ? Which designers who graduated after 2010 have no Complete commission?
-- ? Give the names of designers with a graduation year later than 2010 and no commission at the Complete stage.
SELECT full_name FROM designers WHERE grad_yr > 2010 AND designer_id NOT IN (SELECT designer FROM commissions WHERE stage = 'Complete');

-- ? Which different designers who graduated after 2010 have a commission that is not Complete?
-- ? Give the distinct names of designers with a graduation year later than 2010 and some commission at a stage other than Complete.
SELECT DISTINCT T1.full_name FROM designers AS T1 JOIN commissions AS T2 ON T1.designer_id = T2.designer WHERE T1.grad_yr > 2010 AND T2.stage != 'Complete';

-- ? What quantity of the item Floor Lamp has been specified in all?
-- ? Add up the quantities of all Floor Lamp furnishings.
SELECT sum(qty) FROM furnishings WHERE item = 'Floor Lamp';

-- ? In how many different rooms has the item Floor Lamp been specified?
-- ? Count the distinct rooms that have a Floor Lamp among their furnishings.
SELECT count(DISTINCT room_id) FROM furnishings WHERE item = 'Floor Lamp';

-- ? For each room type, what are the average retail price and the longest lead time of its furnishings?
-- ? Show the types of room with the mean retail price and maximum lead weeks of the items in them.
SELECT T1.room_type, avg(T2.retail_price), max(T2.lead_wks) FROM rooms AS T1 JOIN furnishings AS T2 ON T1.id = T2.room_id GROUP BY T1.room_type;

-- ? Show the client and the brief and handover dates of commissions by the designer with the highest markup.
-- ? Take the designer whose markup percentage is greatest. Who were the clients, when were the briefs and when the handovers?
SELECT client_name, brief_date, handover_date FROM commissions WHERE designer = (SELECT designer_id FROM designers ORDER BY markup_pct DESC LIMIT 1);

-- ? Which designers have at least 2 commissions with a budget above 30000? Show id and name.
-- ? List the id and full name of designers that handled 2 or more commissions budgeted at over 30000.
SELECT T1.designer_id, T1.full_name FROM designers AS T1 JOIN commissions AS T2 ON T1.designer_id = T2.designer WHERE T2.budget > 30000 GROUP BY T1.designer_id HAVING count(*) >= 2;

-- ? Which designers have an average commission budget above 30000? Show id and name.
-- ? List the id and full name of designers whose commissions are budgeted at over 30000 on average.
SELECT T1.designer_id, T1.full_name FROM designers AS T1 JOIN commissions AS T2 ON T1.designer_id = T2.designer GROUP BY T1.designer_id HAVING avg(T2.budget) > 30000;

-- ? What distinct bespoke items has Jasper Cole specified?
-- ? List the different items that are bespoke in the rooms of commissions designed by Jasper Cole.
SELECT DISTINCT T1.item FROM furnishings AS T1 JOIN rooms AS T2 ON T1.room_id = T2.id JOIN commissions AS T3 ON T2.commission_id = T3.id JOIN designers AS T4 ON T3.designer = T4.designer_id WHERE T1.bespoke = 1 AND T4.full_name = 'Jasper Cole';

-- ? What is the average budget of commissions that have no room with Oak flooring?
-- ? Find the mean budget over commissions in which Oak is not the flooring of any room.
SELECT avg(budget) FROM commissions WHERE id NOT IN (SELECT commission_id FROM rooms WHERE flooring = 'Oak');

-- ? Which items that are not bespoke have a trade price above the cheapest bespoke trade price?
-- ? List the non-bespoke items that cost more at trade than at least one bespoke furnishing does.
SELECT item FROM furnishings WHERE bespoke = 0 AND trade_price > (SELECT min(trade_price) FROM furnishings WHERE bespoke = 1);

-- ? Give the titles and designer names of commissions whose style differs from the designer's signature style.
-- ? Which commissions are not in their designer's signature style? Show the title and who designed it.
SELECT T1.title, T2.full_name FROM commissions AS T1 JOIN designers AS T2 ON T1.designer = T2.designer_id WHERE T1.style != T2.signature_style;

-- ? Show each stage with its number of commissions and their total budget, in alphabetical order of stage.
-- ? For every stage, sorted from A to Z, list the stage, how many commissions are in it and the sum of budgets.
SELECT stage, count(*), sum(budget) FROM commissions GROUP BY stage ORDER BY stage ASC;

-- ? Who are the clients of the 3 most recently handed over commissions with a design fee of at least 2000?
-- ? Among commissions whose design fee is 2000 or more, give the client names for the 3 with the latest handover date.
SELECT client_name FROM commissions WHERE design_fee >= 2000 ORDER BY handover_date DESC LIMIT 3;

-- ? Which floorings are used in more than 2 different room types?
-- ? Find the kinds of flooring that interior designers put in over 2 distinct types of room.
SELECT flooring FROM rooms GROUP BY flooring HAVING count(DISTINCT room_type) > 2;

-- ? List the titles of commissions that have a budget over 40000 or cover more than 4 rooms.
-- ? Which commissions either have over 4 rooms or a budget greater than 40000? Give their titles.
SELECT title FROM commissions WHERE budget > 40000 UNION SELECT T1.title FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id GROUP BY T1.id HAVING count(*) > 4;

-- ? Which commission has the largest total quantity of furnishings? Give the id, title and that quantity.
-- ? Find the id and title of the commission whose rooms hold the highest summed furnishing quantity, and show the sum.
SELECT T1.id, T1.title, sum(T3.qty) FROM commissions AS T1 JOIN rooms AS T2 ON T1.id = T2.commission_id JOIN furnishings AS T3 ON T2.id = T3.room_id GROUP BY T1.id ORDER BY sum(T3.qty) DESC LIMIT 1;
